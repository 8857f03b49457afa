about: A local subobject is checked for overlaps too.
source: CBV(b0), CBV(b0)
context: local
expect:
  dxc: {id: dxc-overlap, message: 'CBV .*overlaps .*root parameter \[0], visibility ALL'}
  clang: unsupported
