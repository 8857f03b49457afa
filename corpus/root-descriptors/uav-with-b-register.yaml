about: A root UAV refuses a b register, and DXC says which letter it wants.
source: UAV(b0)
expect:
  dxc: {code: 4617, message: "Incorrect register type 'b0' in UAV \\(expected u#\\)"}
  clang: {message: "invalid parameter of UAV"}
