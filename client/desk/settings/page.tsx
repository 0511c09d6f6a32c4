import { Addresses } from '../../alley/addresses.tsx'
import { BackupsCard } from '../backups/backups-card.tsx'
import { useAlley } from '../shell/alley.ts'
import { AlleyCard } from './alley-card.tsx'
import { IdleMessageCard } from './idle-message-card.tsx'
import { PasswordCard } from './password-card.tsx'

export default function SettingsPage() {
  const { addresses } = useAlley()
  return (
    <>
      <h1>Settings</h1>
      <div className="columns">
        <div className="stack">
          <AlleyCard />
          <section className="card stack">
            <h2>Address</h2>
            <Addresses addresses={addresses} />
            <p className="small muted">
              Screens remember it. Have your router always give this computer the same address.
            </p>
          </section>
        </div>
        <div className="stack">
          <PasswordCard />
          <IdleMessageCard />
        </div>
        <BackupsCard />
      </div>
    </>
  )
}
