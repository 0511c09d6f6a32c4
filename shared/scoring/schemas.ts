import { z } from 'zod'

const pinsSchema = z.int().min(0).max(10)
export const frameNumberSchema = z.int().min(1).max(10)
export const leaveSchema = z.array(z.int().min(1).max(10)).max(10)
export const noTapSchema = z.literal([7, 8, 9])

export const ballSchema = z.object({
  pins: pinsSchema.describe('Pins that really fell; 0 for a foul'),
  foul: z.boolean().optional(),
  standing: leaveSchema.optional().describe('The pins left standing, where they were entered'),
  split: z.boolean().optional().describe('A split mark set or cleared by hand'),
})

export const formatSchema = z.object({
  noTap: noTapSchema.optional().describe('This many on a fresh rack is a strike'),
  given: z.array(frameNumberSchema).optional().describe('Frames given as strikes'),
  missed: z.array(frameNumberSchema).optional().describe('Frames that the bowler was not there for'),
  absentScore: z.int().optional().describe('Each missed frame is worth a tenth of this'),
})

export const frameSchema = z.object({
  marks: z.array(z.string()).describe('X, /, -, F or a digit for each ball bowled'),
  bonus: z.int().nullable(),
  value: z.int().nullable(),
  runningTotal: z.int().nullable(),
  split: z.boolean(),
  circled: z.array(z.int()).optional().describe('Indexes of the marks that left a split, unless only the first did'),
})

export const scoreSchema = z.object({
  total: z.int().describe('The sum of the settled frames'),
  complete: z.boolean(),
  maxPossible: z.int(),
  frames: z.array(frameSchema).length(10),
})

export type Ball = z.infer<typeof ballSchema>
export type Format = z.infer<typeof formatSchema>
export type Frame = z.infer<typeof frameSchema>
export type Score = z.infer<typeof scoreSchema>

/** The balls of a game, frame by frame. Frames not yet begun may be empty or left off. */
export type Frames = readonly (readonly Ball[])[]
