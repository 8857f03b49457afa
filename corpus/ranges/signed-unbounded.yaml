about: A plus sign goes with a number only, not with unbounded.
source: DescriptorTable(CBV(b0, numDescriptors=+unbounded))
expect:
  dxc: {code: 4612, message: "Unexpected token '\\+umDescriptors'"}
  clang: {message: "expected integer literal after '\\+'"}
