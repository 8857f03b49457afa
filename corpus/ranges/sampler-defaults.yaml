about: A Sampler range defaults to one appended descriptor in space 0; neither compiler gives it flags.
source: DescriptorTable(Sampler(s0))
expect:
  dxc:
    fields:
      parameters:
      - type: DescriptorTable
        ranges: [{type: Sampler, space: 0, num_descriptors: 1, offset: append, flags: []}]
  clang:
    fields:
      parameters:
      - type: DescriptorTable
        ranges: [{type: Sampler, space: 0, num_descriptors: 1, offset: append, flags: []}]
