/** What two spellings of one name have in common: case, spacing and the shape of apostrophes aside. */
export const spellingKey = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’`´]/g, "'")
    .replace(/[‐-―]/g, '-')
    .replace(/\s/g, '')

export const isBye = (name: string): boolean => /^\W*(bye\W*(week|team)?|no opponent)\W*$/i.test(name)
