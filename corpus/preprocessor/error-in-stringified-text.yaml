about: "Both compilers reject a signature whose broken text comes from the # operator."
args: -T cs_6_0 -E main
hlsl: |
  #define QUOTE(x) #x
  #define TEXT(x) QUOTE(x)
  #define SLOT 1
  #define JOIN(a, b) a##b
  [RootSignature(TEXT(CBV(JOIN(b, SLOT))))]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-unexpected-token, message: "bSLOT|register"}
  clang: {id: err_hlsl_invalid_token, message: CBV}
