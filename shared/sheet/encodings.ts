/** What a text file's letters can be, and each one's name. Unicode and Western files are read without being told. */
export const ENCODINGS = {
  'Central European': 'windows-1250',
  Cyrillic: 'windows-1251',
  Greek: 'windows-1253',
  Turkish: 'windows-1254',
  'Old Macintosh': 'macintosh',
  'UTF-16 with no byte order mark': 'utf-16le',
  Japanese: 'shift_jis',
  Korean: 'euc-kr',
  'Chinese, simplified': 'gbk',
  'Chinese, traditional': 'big5',
}
