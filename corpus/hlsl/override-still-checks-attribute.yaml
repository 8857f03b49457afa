about: An attribute that -rootsig-define replaces is still checked.
args: -T cs_6_0 -E main -rootsig-define RS
hlsl: |
  #define RS "CBV(b1)"
  [RootSignature("CBV(xx)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {code: 4612, message: "Unexpected token 'xx'"}
  clang: {message: "invalid parameter of CBV"}
