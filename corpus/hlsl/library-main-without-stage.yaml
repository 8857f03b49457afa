about: In a library, the name main does not make a function an entry point.
args: -T lib_6_3
hlsl: |
  [RootSignature("CBV(xx)")]
  void main() {}
expect:
  dxc: dropped
  clang: {message: "invalid parameter of CBV"}
ignored_warnings: without accompanying shader attribute
