about: StaticSampler must be followed by an opening parenthesis.
source: StaticSampler
expect:
  dxc: {id: dxc-unexpected-token, message: "''"}
  clang: {id: err_expected_after, message: "'\\('.*StaticSampler"}
