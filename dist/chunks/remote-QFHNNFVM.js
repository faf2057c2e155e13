import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-NHXIH2LB.js";import"./chunk-P2DJ5TFL.js";import"./chunk-WEOH5ON2.js";import"./chunk-P6H52776.js";import"./chunk-57T22P6C.js";import"./chunk-EJIUYMFV.js";
import"./chunk-KCO3JXXZ.js";import"./chunk-TAHJ75QY.js";import"./chunk-HG63DD66.js";export{a as connect,b as numberIn,c as pullNamed,d as pullOfBranch};
