about: A forward renderer binds b0 once for each stage, with material tables and a shadow sampler.
source: >-
  RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT | DENY_HULL_SHADER_ROOT_ACCESS | DENY_DOMAIN_SHADER_ROOT_ACCESS),
  CBV(b0, visibility=SHADER_VISIBILITY_VERTEX),
  CBV(b0, visibility=SHADER_VISIBILITY_PIXEL),
  DescriptorTable(SRV(t0, numDescriptors=6), visibility=SHADER_VISIBILITY_PIXEL),
  DescriptorTable(SRV(t10, numDescriptors=4), visibility=SHADER_VISIBILITY_PIXEL),
  RootConstants(num32BitConstants=2, b1),
  SRV(t20, visibility=SHADER_VISIBILITY_VERTEX),
  StaticSampler(s0, maxAnisotropy=8, visibility=SHADER_VISIBILITY_PIXEL),
  StaticSampler(s1, filter=FILTER_COMPARISON_MIN_MAG_LINEAR_MIP_POINT, addressU=TEXTURE_ADDRESS_CLAMP, addressV=TEXTURE_ADDRESS_CLAMP, comparisonFunc=COMPARISON_GREATER_EQUAL, visibility=SHADER_VISIBILITY_PIXEL)
expect:
  dxc:
    fields:
      parameters:
      - {type: CBV, visibility: SHADER_VISIBILITY_VERTEX}
      - {type: CBV, visibility: SHADER_VISIBILITY_PIXEL}
      - {type: DescriptorTable, visibility: SHADER_VISIBILITY_PIXEL, ranges: [{type: SRV}]}
      - {type: DescriptorTable, visibility: SHADER_VISIBILITY_PIXEL, ranges: [{type: SRV}]}
      - {type: RootConstants, visibility: SHADER_VISIBILITY_ALL}
      - {type: SRV, visibility: SHADER_VISIBILITY_VERTEX}
      static_samplers:
      - {filter: FILTER_ANISOTROPIC, visibility: SHADER_VISIBILITY_PIXEL}
      - {filter: FILTER_COMPARISON_MIN_MAG_LINEAR_MIP_POINT, visibility: SHADER_VISIBILITY_PIXEL}
  clang:
    fields:
      parameters:
      - {type: CBV, visibility: SHADER_VISIBILITY_VERTEX}
      - {type: CBV, visibility: SHADER_VISIBILITY_PIXEL}
      - {type: DescriptorTable, visibility: SHADER_VISIBILITY_PIXEL, ranges: [{type: SRV}]}
      - {type: DescriptorTable, visibility: SHADER_VISIBILITY_PIXEL, ranges: [{type: SRV}]}
      - {type: RootConstants, visibility: SHADER_VISIBILITY_ALL}
      - {type: SRV, visibility: SHADER_VISIBILITY_VERTEX}
      static_samplers:
      - {filter: FILTER_ANISOTROPIC, visibility: SHADER_VISIBILITY_PIXEL}
      - {filter: FILTER_COMPARISON_MIN_MAG_LINEAR_MIP_POINT, visibility: SHADER_VISIBILITY_PIXEL}
