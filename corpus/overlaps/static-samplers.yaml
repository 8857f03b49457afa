about: Two static samplers cannot share a register.
source: StaticSampler(s1), StaticSampler(s1)
expect:
  dxc: {id: dxc-overlap, message: 'SAMPLER .*overlaps .*static sampler \[0], visibility ALL'}
  clang: {id: err_hlsl_resource_range_overlap, message: 's\[1;1].*s\[1;1].*space = 0.*All'}
