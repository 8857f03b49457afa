about: A terrain renderer's pixel table is one descriptor too long, and runs into a table that every stage sees.
source: >-
  RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT),
  CBV(b0),
  CBV(b1, visibility=SHADER_VISIBILITY_HULL),
  CBV(b1, visibility=SHADER_VISIBILITY_DOMAIN),
  DescriptorTable(SRV(t0, numDescriptors=2), visibility=SHADER_VISIBILITY_DOMAIN),
  DescriptorTable(SRV(t0, numDescriptors=8),
  SRV(t8, numDescriptors=9), visibility=SHADER_VISIBILITY_PIXEL),
  DescriptorTable(CBV(b2),
  SRV(t16, numDescriptors=4)),
  StaticSampler(s0, filter=FILTER_MIN_MAG_MIP_LINEAR, visibility=SHADER_VISIBILITY_DOMAIN),
  StaticSampler(s0, visibility=SHADER_VISIBILITY_PIXEL)
expect:
  dxc: {id: dxc-overlap, message: 'SRV .*overlaps .*root parameter\[4], visibility ALL, descriptor table slot \[1]'}
  clang: {id: err_hlsl_resource_range_overlap, message: 't\[16;19].*t\[8;16].*space = 0.*Pixel'}
