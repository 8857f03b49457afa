about: clang reports overlaps in the order t, u, b, and DXC stops at the first in the text.
source: CBV(b1), CBV(b1), UAV(u2), UAV(u2), SRV(t3), SRV(t3)
expect:
  dxc: {message: 'CBV .*overlaps .*root parameter \[0], visibility ALL'}
  clang: {message: 't\[3;3] and t\[3;3] overlap within space = 0 and visibility = All'}
