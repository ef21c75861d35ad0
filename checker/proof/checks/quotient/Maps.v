(* The kind `map`. *)
From Coq Require Import Bool String List Uint63.
From Nimcert Require Import Certificates Loops IntMap IntSets Quotient.
Local Open Scope uint63_scope.

Section Map.
  Context (g h : graph) (image : int -> int).

  Definition condition_image := scan (positions g) (fun u =>
    require image u <? positions h or Fails "image" (Some u) ;; None).

  (* Both conditions on options. Where the two sets differ, it finds out which to name. *)
  Definition condition_options := scan (positions g) (fun u =>
    let images := long_map image (options g u) in
    let wanted := options h (image u) in
    require same_set images wanted
    or Fails (if same_set images (rev_append wanted images) then "option-extra" else "option-missing") (Some u) ;;
    None).

  (* For each image, the last position that has it. *)
  Definition sources := fold_below (fun u m => store m (image u) u) (positions g) No_keys.

  Definition describe_map :=
    let m := sources in
    Map_is (all_below (positions g) (fun u => match look_up m (image u) with Some v => v =? u | None => false end))
           (all_below (positions h) (has_key m))
           (all_below (positions g) (fun u => Bool.eqb (marked_N g u) (marked_N h (image u)))).
End Map.

Definition check_map (lent : aids) (g h : graph) (image : int -> int) : verdict :=
  match (first condition_closed_graph g ;; first condition_image g h image ;; condition_options g h image) with
  | Some r => Refused r
  | None => Verified (describe_map g h image)
  end.
