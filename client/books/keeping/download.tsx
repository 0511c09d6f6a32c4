const LABELS = { xlsx: 'Excel', csv: 'CSV', txt: 'Notation', json: 'JSON', jsonl: 'JSON Lines' }

export const TABLE_FORMATS = ['xlsx', 'csv'] as const

interface DownloadProps<Format> {
  title: string
  hint?: string
  formats: readonly Format[]
  urlFor(format: Format): string
}

/** One thing to take out, with a link for each format that it comes in. */
export const Download = <Format extends keyof typeof LABELS>({
  title,
  hint,
  formats,
  urlFor,
}: DownloadProps<Format>) => (
  <li className="row tight">
    <div className="grow">
      <strong>{title}</strong>
      {hint && <p className="muted small">{hint}</p>}
    </div>
    {formats.map((format) => (
      <a
        key={format}
        className="button small"
        href={urlFor(format)}
        download
        aria-label={`${title} as ${LABELS[format]}`}
      >
        {LABELS[format]}
      </a>
    ))}
  </li>
)
