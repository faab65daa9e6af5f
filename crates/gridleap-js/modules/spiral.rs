//! The module `spiral`: the exports of the library with that feature.

use gridleap_js as _;
