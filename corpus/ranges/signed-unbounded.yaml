about: A plus sign goes with a number only, not with unbounded.
source: DescriptorTable(CBV(b0, numDescriptors=+unbounded))
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\+umDescriptors'"}
  clang: {id: err_expected_after, message: "integer literal.*'\\+'"}
