about: In a library, the name main does not make a function an entry point.
args: -T lib_6_3
hlsl: |
  [RootSignature("CBV(xx)")]
  void main() {}
expect:
  dxc: dropped
  clang: {id: err_hlsl_invalid_token, message: CBV}
ignored_warnings: without accompanying shader attribute
