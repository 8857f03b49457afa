about: Each escape before an error takes two columns and one byte of the text.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b0, \t\t" "\t xx)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-unexpected-token}
  clang: {id: err_hlsl_invalid_token}
