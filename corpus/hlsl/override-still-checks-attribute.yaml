about: An attribute that -rootsig-define replaces is still checked.
args: -T cs_6_0 -E main -rootsig-define RS
hlsl: |
  #define RS "CBV(b1)"
  [RootSignature("CBV(xx)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-unexpected-token, message: "'xx'"}
  clang: {id: err_hlsl_invalid_token, message: CBV}
