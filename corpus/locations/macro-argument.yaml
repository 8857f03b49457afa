about: An error in a literal that is passed to a macro is at the literal, and DXC's is at the macro.
args: -T cs_6_0 -E main
hlsl: |
  #define SIGNATURE(text) [RootSignature(text)]
  SIGNATURE(
    "CBV(xx)")
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-unexpected-token}
  clang: {id: err_hlsl_invalid_token}
