about: Columns count bytes, and a tab is one.
args: -T cs_6_0 -E main
hlsl: |
  /* é */	[RootSignature("CBV(xx)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-unexpected-token}
  clang: {id: err_hlsl_invalid_token}
