import { FloorPanels } from '../shell/slots.tsx'

export default function FloorPage() {
  return (
    <>
      <h1>Lanes</h1>
      <FloorPanels />
    </>
  )
}
