import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-5UYIEI27.js";import"./chunk-V46Z6EO7.js";import"./chunk-CFU3XWIO.js";import"./chunk-P2HE232A.js";import"./chunk-VA3NKGZD.js";import"./chunk-WY2IQ5V3.js";
import"./chunk-HPWGU6SI.js";import"./chunk-WMRBV4OP.js";import"./chunk-2PTQEEUV.js";import"./chunk-L6KFDDX6.js";import"./chunk-33OFWDNB.js";export{a as connect,b as numberIn,c as pullNamed,d as pullOfBranch};
