about: clang's offsets count the white space that it skips.
source: "CBV(b0),\n\nxx"
expect:
  dxc: {id: dxc-unexpected-element, message: "'\\n'"}
  clang: {id: err_hlsl_invalid_token, message: RootSignature}
