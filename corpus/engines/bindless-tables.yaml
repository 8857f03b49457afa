about: A bindless renderer lays unbounded ranges in several spaces over one heap.
source: >-
  RootConstants(num32BitConstants=8, b0),
  CBV(b1, flags=DATA_STATIC),
  DescriptorTable(SRV(t0, space=1, numDescriptors=unbounded, offset=0, flags=DESCRIPTORS_VOLATILE),
  SRV(t0, space=2, numDescriptors=unbounded, offset=0, flags=DESCRIPTORS_VOLATILE),
  UAV(u0, space=3, numDescriptors=unbounded, offset=0, flags=DESCRIPTORS_VOLATILE | DATA_VOLATILE)),
  DescriptorTable(Sampler(s0, space=1, numDescriptors=2048, flags=DESCRIPTORS_VOLATILE))
expect:
  dxc:
    fields:
      parameters:
      - {space: 0}
      - {space: 0}
      - ranges:
        - {space: 1, num_descriptors: unbounded, offset: 0}
        - {space: 2, num_descriptors: unbounded, offset: 0}
        - {space: 3, num_descriptors: unbounded, offset: 0}
      - {ranges: [{space: 1, num_descriptors: 2048, offset: append}]}
  clang:
    fields:
      parameters:
      - {space: 0}
      - {space: 0}
      - ranges:
        - {space: 1, num_descriptors: unbounded, offset: 0}
        - {space: 2, num_descriptors: unbounded, offset: 0}
        - {space: 3, num_descriptors: unbounded, offset: 0}
      - {ranges: [{space: 1, num_descriptors: 2048, offset: append}]}
