import pin from './favicon.svg'

export const Logo = ({ name = 'Pinfall' }: { name?: string }) => (
  <span className="logo">
    <img src={pin} alt="" />
    <bdi>{name}</bdi>
  </span>
)
