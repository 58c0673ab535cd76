import crc32 from 'crc-32'

/**
 * The hash tags of stored keys. Tag `n` lies mid-way in the `n`th 32nd of the Cluster's slots.
 * This list and `tagOf` are part of the stored format.
 */
export const TAGS =
  '6u by 25 f9 0n db o2 gg 8c 06 4g 4v ed m1 fa 2m k4 ca 4h x5 63 ez 2s yk z6 6k ab i7 c9 0p gy 40'.split(
    ' ',
  )

/** By the key alone, so that all of one caller's limits can travel in one call. */
export function tagOf(key: string): number {
  return (crc32.str(key) >>> 0) % TAGS.length
}
