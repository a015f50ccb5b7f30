//! A program that runs the case which its argument names. Each needs a process of its own, since `api`
//! reads the platforms once. `systest/c/strict_driver.c` is the driver.

mod core_objects;
mod extension_objects;
mod failures;
#[cfg(feature = "dynamic")]
mod loaded;
mod memory;
mod scene;
mod support;
mod tables;

use opencl_sys::api::cl_int;

/// A name, its signature, and a call that gives the status if the function has one.
pub type Function = (&'static str, &'static str, fn(&scene::Scene) -> Option<cl_int>);

/// Every extension, and every extension function.
pub struct Everything {
    pub extensions: &'static str,
    pub functions: &'static [Function],
}

macro_rules! cases {
    ($($(#[$gate:meta])* $programs:ident $module:ident::$case:ident($($argument:ident)?);)*) => {
        pub fn run(everything: &Everything) {
            match std::env::args().nth(1).unwrap().as_str() {
                $($(#[$gate])* stringify!($case) => $module::$case($({ let $argument = everything; $argument })?),)*
                other => panic!("{other} is no case"),
            }
        }
        $(
            #[cfg(test)]
            #[test]
            fn $case() {
                crate::harness::run(stringify!($case), programs!($programs));
            }
        )*
    };
}

#[cfg(test)]
macro_rules! programs {
    (both) => {
        &[&crate::harness::LINKED, &crate::harness::LOADED]
    };
    (loaded) => {
        &[&crate::harness::LOADED]
    };
}

cases! {
    both core_objects::every_function_reaches_the_owner_of_its_first_object(all);
    both core_objects::a_null_object_gives_its_own_code(all);
    both core_objects::an_empty_list_and_an_unknown_platform_are_refused();
    both core_objects::a_context_may_have_any_number_of_devices();
    both core_objects::functions_with_no_handle_take_their_routes();
    both core_objects::a_released_context_is_not_queried();
    both core_objects::an_object_may_have_its_own_copy_of_the_table();
    both core_objects::a_released_context_is_not_queried_where_platforms_differ();
    both extension_objects::the_only_platform_with_the_extension_owns_every_object();
    both extension_objects::among_several_an_object_is_known_until_its_last_release();
    both extension_objects::an_owner_is_never_guessed();
    both extension_objects::mutable_commands_go_with_their_buffer();
    both extension_objects::an_address_may_be_given_again_before_the_release_returns();
    both extension_objects::a_record_that_other_code_made_stale_is_replaced();
    both extension_objects::sixty_four_threads_make_the_first_call_at_once();
    both extension_objects::any_thread_may_make_the_last_release();
    both support::an_address_alone_is_never_called(all);
    both support::the_platform_or_any_device_may_list_it_as_a_whole_word();
    both support::a_revision_with_another_signature_is_refused();
    both support::the_newest_reported_revision_counts();
    both support::a_failed_query_is_neither_kept_nor_trusted();
    both support::the_loader_s_exports_reach_a_platform_that_no_look_up_does();
    both support::a_platform_before_1_2_is_not_asked_through_its_empty_slot();
    both support::an_empty_suffix_does_not_take_another_platform_s_calls();
    both support::a_platform_before_1_2_gets_what_the_loader_dispatches();
    both support::a_function_that_has_changed_needs_a_revision();
    both support::a_call_lists_only_its_own_platform_s_devices();
    both support::no_devices_is_not_final();
    both failures::a_failed_list_of_extensions_gives_no_driver_another_s_kernel();
    both failures::a_failed_look_up_gives_no_platform_its_sibling_s_kernel();
    both failures::a_failed_query_of_the_version_is_not_kept();
    both failures::a_failed_query_of_the_suffix_is_not_kept();
    both failures::a_failed_listing_of_custom_devices_is_not_kept();
    both failures::an_output_that_the_driver_may_not_have_written_is_not_registered();
    both failures::a_command_is_registered_while_another_query_fails();
    both failures::one_failed_query_leaves_no_function_out_of_a_table();
    both tables::the_table_and_api_share_one_reference_count();
    both tables::a_release_through_the_table_leaves_no_record();
    both tables::api_knows_what_the_table_creates();
    both tables::the_table_accepts_what_other_code_created();
    both tables::the_table_lacks_what_api_refuses(all);
    both memory::a_call_on_a_core_object_allocates_nothing_after_its_platform_s_first();
    both memory::nothing_stays_on_the_heap_for_a_few_objects();
    both memory::the_records_of_released_objects_are_reused();
    both memory::a_stalled_thread_holds_up_no_other();
    #[cfg(feature = "dynamic")]
    loaded loaded::with_no_library_there_is_no_platform_until_one_is_installed();
    #[cfg(feature = "dynamic")]
    loaded loaded::a_table_in_use_stays();
    #[cfg(feature = "dynamic")]
    loaded loaded::the_handles_of_a_library_that_is_no_loader_are_never_read();
    #[cfg(feature = "dynamic")]
    loaded loaded::there_may_be_any_number_of_platforms();
}
