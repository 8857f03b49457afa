about: A compute pass for post-processing uses no descriptor flags, so both compilers take it under 1.0.
source: >-
  RootFlags(0),
  RootConstants(num32BitConstants=12, b0),
  DescriptorTable(SRV(t0, numDescriptors=8),
  UAV(u0, numDescriptors=4)),
  CBV(b1),
  StaticSampler(s0, filter=FILTER_MIN_MAG_MIP_POINT, addressU=TEXTURE_ADDRESS_BORDER, addressV=TEXTURE_ADDRESS_BORDER, borderColor=STATIC_BORDER_COLOR_TRANSPARENT_BLACK),
  StaticSampler(s1, filter=FILTER_MIN_MAG_MIP_LINEAR, addressU=TEXTURE_ADDRESS_CLAMP, addressV=TEXTURE_ADDRESS_CLAMP, mipLODBias=-0.5f)
version: "1.0"
expect:
  dxc:
    fields:
      version: "1.0"
      parameters:
      - {type: RootConstants}
      - type: DescriptorTable
        ranges: [{type: SRV, num_descriptors: 8}, {type: UAV, num_descriptors: 4}]
      - {type: CBV}
      static_samplers: [{mip_lod_bias: 0.0}, {mip_lod_bias: -0.5}]
  clang:
    fields:
      version: "1.0"
      parameters:
      - {type: RootConstants}
      - type: DescriptorTable
        ranges: [{type: SRV, num_descriptors: 8}, {type: UAV, num_descriptors: 4}]
      - {type: CBV}
      static_samplers: [{mip_lod_bias: 0.0}, {mip_lod_bias: -0.5}]
