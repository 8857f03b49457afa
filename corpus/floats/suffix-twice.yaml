about: A float takes one f at most.
source: StaticSampler(s0, minLOD=1.ff)
expect:
  dxc: {code: 4612, message: "Unexpected token 'f'"}
  clang: {message: "invalid suffix 'ff' on floating constant"}
