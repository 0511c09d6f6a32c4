import pin from './favicon.svg'

const LONG_NAME = 20

/** The alley's name as its roadside sign. */
export const Marquee = ({ name = 'Pinfall' }: { name?: string }) => (
  <h1 className={name.length > LONG_NAME ? 'marquee long' : 'marquee'}>
    <img src={pin} alt="" />
    <bdi>{name}</bdi>
  </h1>
)
