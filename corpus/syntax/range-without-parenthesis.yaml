about: A range's keyword must be followed by an opening parenthesis.
source: DescriptorTable(Sampler)
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\)'"}
  clang: {id: err_expected_after, message: "'\\('.*Sampler"}
