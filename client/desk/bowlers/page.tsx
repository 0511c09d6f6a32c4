import './bowlers.css'
import { useRoute } from 'wouter'
import { BowlerPage } from './bowler-page.tsx'
import { Directory } from './directory.tsx'

export default function BowlersPage() {
  const id = Number(useRoute('/bowlers/:id')[1]?.id)
  return id ? <BowlerPage key={id} id={id} /> : <Directory />
}
