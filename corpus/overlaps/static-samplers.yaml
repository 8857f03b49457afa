about: Two static samplers cannot share a register.
source: StaticSampler(s1), StaticSampler(s1)
expect:
  dxc: {message: 'SAMPLER .*overlaps .*static sampler \[0], visibility ALL'}
  clang: {message: 's\[1;1] and s\[1;1] overlap within space = 0 and visibility = All'}
