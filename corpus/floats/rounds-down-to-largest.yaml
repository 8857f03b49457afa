about: The shortest spelling of the largest float is refused, because the limit is tested on a double.
source: StaticSampler(s0, minLOD=3.4028235e38)
expect:
  dxc: {code: 4612, message: "Expected float, found token '3\\.4028235e38'"}
  clang: {message: "float literal is too large"}
