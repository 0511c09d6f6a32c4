/** The desk can open a lane by head count. Its console then asks for the names. */
export const unnamed = (place: number) => ({ name: `Bowler ${place}` })

export const isUnnamed = ({ name }: { name: string }): boolean => /^Bowler \d+$/.test(name)
