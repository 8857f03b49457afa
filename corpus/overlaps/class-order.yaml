about: clang reports overlaps in the order t, u, b, and DXC stops at the first in the text.
source: CBV(b1), CBV(b1), UAV(u2), UAV(u2), SRV(t3), SRV(t3)
expect:
  dxc: {id: dxc-overlap, message: 'CBV .*overlaps .*root parameter \[0], visibility ALL'}
  clang: {id: err_hlsl_resource_range_overlap, message: 't\[3;3].*t\[3;3].*space = 0.*All'}
