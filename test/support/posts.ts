import { crc32, deflateSync } from 'node:zlib'
import { blankPost } from '../../client/shared/admin/post-rules.ts'

/** A real PNG of one colour. */
export function png(width = 40, height = 20) {
  const chunk = (name, data) => {
    const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)])
    framed.writeUInt32BE(data.length)
    framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4)
    return framed
  }
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0])
  header.writeUInt32BE(width)
  header.writeUInt32BE(height, 4)
  const rows = Buffer.alloc((width + 1) * height, Buffer.from([0, ...Array(width).fill(120)]))
  const chunks = [chunk('IHDR', header), chunk('IDAT', deflateSync(rows)), chunk('IEND', Buffer.alloc(0))]
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks])
}

export const fields = (given = {}) => ({ ...blankPost, title: 'Token Theft', body: 'Rotate every key.', ...given })

export const richBody = (
  picture,
) => `Read [the advisory](https://example.com/a?x=1&y=2) and our [services](/services) **today**.

## What we *saw*

<script>alert(1)</script>

1. Find the token:

   \`\`\`sh
   grep -r "token" /etc
     | sort
   \`\`\`
2. Revoke it with \`gh auth logout\`.

| Indicator | Kind |
| --- | --- |
| hxxp://bad[.]example | URL |

![The attack path](${picture})

> Assume that it was used.
`
