about: clang's offsets count the white space that it skips.
source: "CBV(b0),\n\nxx"
expect:
  dxc: {code: 4612, message: "Unexpected token '\\n' when parsing root signature"}
  clang: {message: "invalid parameter of RootSignature"}
