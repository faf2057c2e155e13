import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{j as a,k as b,l as c,m as d}from"./chunk-XVPQGKA4.js";import"./chunk-WQXZDEKC.js";import"./chunk-RTWU7ZI6.js";import"./chunk-T2MJULNJ.js";import"./chunk-5ZLWICUL.js";export{a as branchRef,d as evaluate,b as taskOf,c as unreadVerdict};
