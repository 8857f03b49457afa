about: DescriptorTable must be followed by an opening parenthesis.
source: DescriptorTable
expect:
  dxc: {id: dxc-unexpected-token, message: "''"}
  clang: {id: err_expected_after, message: "'\\('.*DescriptorTable"}
