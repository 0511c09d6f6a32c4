import { backupsTopic } from '../../../shared/api/backups.ts'
import { useTopic } from '../../live/hooks.ts'
import { Alert } from '../../ui/alert.tsx'

export function BackupsBanner() {
  return <Alert tone="warn">{useTopic(backupsTopic)?.problem}</Alert>
}
