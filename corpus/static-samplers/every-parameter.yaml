about: Each parameter of a static sampler sets its own field, in whatever order they come.
source: StaticSampler(visibility=SHADER_VISIBILITY_PIXEL, space=6, maxLOD=5, minLOD=4, borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK, comparisonFunc=COMPARISON_NEVER, maxAnisotropy=3, mipLODBias=2, addressW=TEXTURE_ADDRESS_BORDER, addressV=TEXTURE_ADDRESS_CLAMP, addressU=TEXTURE_ADDRESS_MIRROR, filter=FILTER_MIN_MAG_MIP_POINT, s1)
expect:
  dxc:
    fields:
      static_samplers:
      - register: 1
        space: 6
        filter: FILTER_MIN_MAG_MIP_POINT
        address_u: TEXTURE_ADDRESS_MIRROR
        address_v: TEXTURE_ADDRESS_CLAMP
        address_w: TEXTURE_ADDRESS_BORDER
        mip_lod_bias: 2.0
        max_anisotropy: 3
        comparison_func: COMPARISON_NEVER
        border_color: STATIC_BORDER_COLOR_OPAQUE_BLACK
        min_lod: 4.0
        max_lod: 5.0
        visibility: SHADER_VISIBILITY_PIXEL
  clang:
    fields:
      static_samplers:
      - register: 1
        space: 6
        filter: FILTER_MIN_MAG_MIP_POINT
        address_u: TEXTURE_ADDRESS_MIRROR
        address_v: TEXTURE_ADDRESS_CLAMP
        address_w: TEXTURE_ADDRESS_BORDER
        mip_lod_bias: 2.0
        max_anisotropy: 3
        comparison_func: COMPARISON_NEVER
        border_color: STATIC_BORDER_COLOR_OPAQUE_BLACK
        min_lod: 4.0
        max_lod: 5.0
        visibility: SHADER_VISIBILITY_PIXEL
