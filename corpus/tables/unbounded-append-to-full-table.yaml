about: clang lets an unbounded range start beyond the last offset.
source: DescriptorTable(CBV(b0, offset=4294967294, numDescriptors=2), SRV(t0, numDescriptors=unbounded))
expect:
  dxc: {id: dxc-append-after-unbounded}
  clang: {back_end: accepted}
