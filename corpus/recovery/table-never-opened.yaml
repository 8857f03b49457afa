about: clang looks for the end of a table that was never opened, and so skips everything.
source: DescriptorTable, CBV(), SRV()
expect:
  dxc: {id: dxc-unexpected-token, message: "','"}
  clang: {id: err_expected_after, message: "'\\('.*DescriptorTable"}
