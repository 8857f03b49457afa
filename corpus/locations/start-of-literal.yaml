about: An error at the first byte of a literal is there, and not at the end of an earlier one.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(" ""
                 "xx)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-unexpected-token}
  clang: {id: err_hlsl_invalid_token}
