about: A word is no unsigned value.
source: StaticSampler(s0, maxAnisotropy=MAX)
expect:
  dxc: {id: dxc-unexpected-token, message: "'MAX'"}
  clang: {id: err_expected_after, message: "integer literal.*'='"}
