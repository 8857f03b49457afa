about: A float takes one f at most.
source: StaticSampler(s0, minLOD=1.ff)
expect:
  dxc: {id: dxc-unexpected-token, message: "'f'"}
  clang: {id: err_invalid_suffix_constant, message: "'ff'.*floating"}
