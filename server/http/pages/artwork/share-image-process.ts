import { drawShareImage, type ShareCard } from './share-image.tsx'

// The entry of the process that draws share images. It ends when its parent disconnects or dies.
process.on('message', async (card: ShareCard) => process.send?.(await drawShareImage(card)))
