about: A hit group's local signature keeps its geometry and material in a space of its own.
source: >-
  RootConstants(num32BitConstants=4, b0, space=8),
  SRV(t0, space=8, flags=DATA_STATIC),
  SRV(t1, space=8, flags=DATA_STATIC),
  DescriptorTable(SRV(t2, space=8, numDescriptors=3),
  CBV(b1, space=8)),
  DescriptorTable(Sampler(s0, space=8))
context: local
expect:
  dxc:
    fields:
      flags: [LOCAL_ROOT_SIGNATURE]
      parameters:
      - {type: RootConstants, space: 8}
      - {type: SRV, space: 8}
      - {type: SRV, space: 8}
      - {type: DescriptorTable, ranges: [{type: SRV, space: 8}, {type: CBV, space: 8}]}
      - {type: DescriptorTable, ranges: [{type: Sampler, space: 8}]}
  clang: unsupported
